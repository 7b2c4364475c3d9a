FROM python:3.11-slim AS build
RUN python -m venv /opt/gloaming
WORKDIR /source
COPY . .
RUN /opt/gloaming/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/gloaming /opt/gloaming
RUN useradd --system --create-home gloaming && install -d -o gloaming -m 700 /data
USER gloaming
ENV PATH=/opt/gloaming/bin:$PATH \
    GLOAMING_HOST=0.0.0.0 \
    GLOAMING_PORT=8000 \
    GLOAMING_DATABASE=/data/gloaming.sqlite3
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"GLOAMING_PORT\"]}/healthz')"]
ENTRYPOINT ["gloaming"]
CMD ["serve"]
