FROM python:3.13-slim
RUN apt-get update && apt-get install -y sqlite3 && rm -r /var/lib/apt/lists
RUN pip install --no-cache-dir uv

WORKDIR /opt/playsnap
COPY pyproject.toml uv.lock README.md LICENSE package.json deno.lock tsconfig.json ./
COPY pagebuild pagebuild
COPY web web
COPY locales locales
COPY src src
RUN DENO_DIR=.deno uv sync --frozen --no-dev --no-editable --no-cache --compile-bytecode --extra postgres \
    && rm -r .deno node_modules

ENV PATH=/opt/playsnap/.venv/bin:$PATH PYTHONMALLOC=malloc
# PLAYSNAP_PORT stays unset, or it would hide the PORT that a hosting platform sets.
ENV PLAYSNAP_HOST=0.0.0.0 PLAYSNAP_DATA=/data PLAYSNAP_BROWSER=false
RUN install -d -m 700 -o nobody /data
USER nobody
VOLUME /data
EXPOSE 7627

HEALTHCHECK CMD no_proxy=127.0.0.1 python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:%d/health' % int('${PLAYSNAP_PORT:-${PORT:-7627}}'))"
CMD ["playsnap"]
