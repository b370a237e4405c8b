FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY armoury armoury
COPY campaigns campaigns
COPY config config
COPY gangs gangs
COPY static static
COPY templates templates
RUN python -m venv /opt/turfbook
RUN /opt/turfbook/bin/pip install --no-cache-dir --constraint constraints.txt ".[gunicorn]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/turfbook /opt/turfbook
RUN useradd --uid 10001 --create-home turfbook && install -d -o turfbook -m 700 /data
ENV PATH=/opt/turfbook/bin:$PATH TURFBOOK_DATA=/data
USER turfbook
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["turfbook", "serve", "--host", "0.0.0.0", "--port", "8000"]
