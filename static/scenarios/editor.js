// The map editor. It keeps the form's hidden field up to date, and the server checks what is saved.

import { listenToBoard, showBoard } from "./board.js";
import { Draft } from "./draft.js";
import { listenToMap, showMap } from "./map.js";

const field = document.getElementById("id_map");
const draft = new Draft(JSON.parse(field.value), () => {
  const before = field.value;
  show();
  if (field.value !== before) field.dispatchEvent(new Event("input", { bubbles: true }));
});

function show() {
  field.value = JSON.stringify(draft);
  document.getElementById("undo").disabled = !draft.canUndo;
  showMap(draft);
  showBoard(draft);
}

listenToMap(draft);
listenToBoard(draft);
show();
