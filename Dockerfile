FROM python:3.14-slim-trixie

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 KUDURRU_DATA_DIR=/data

# For backups. Its pg_dump reads any server up to its own version.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client \
    && rm -r /var/lib/apt/lists/*

COPY requirements/run.txt /tmp/run.txt
RUN pip install -r /tmp/run.txt
COPY . /tmp/kudurru
RUN pip install --no-deps /tmp/kudurru \
    && rm -r /tmp/kudurru \
    && useradd --uid 10001 --no-create-home kudurru \
    && install -d -o kudurru -m 700 /data

USER kudurru
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=8s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('localhost', 8000, timeout=7); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["kudurru", "serve", "--no-browser"]
