// The controls that a tap at their centre does not reach, each with what it hits instead.
() => {
  const scrollers = [...document.querySelectorAll("*")].filter(
    (each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth,
  );
  const places = scrollers.map((each) => [each, each.scrollLeft, each.scrollTop]);
  const scrollBack = () => places.forEach(([each, left, top]) => each.scrollTo({ left, top, behavior: "instant" }));
  const named = (element) => element?.cloneNode().outerHTML;
  const missed = [];
  for (const control of document.querySelectorAll("a[href], button, input, select, textarea, summary")) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest(".skip, .unseen")) continue;
    scrollBack(); // Scrolling one list must not uncover what comes after it.
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const [box] = control.getClientRects(); // A link may wrap.
    if (!box?.width || !box.height) continue;
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (![control, ...(control.labels ?? [])].some((own) => own.contains(hit))) missed.push(`${named(control)} is under ${named(hit)}`);
  }
  scrollBack();
  return missed;
}
