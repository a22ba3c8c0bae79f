FROM python:3.11-slim AS build
WORKDIR /source
RUN python -m venv /opt/musterbook
COPY requirements/runtime.txt requirements/
RUN /opt/musterbook/bin/pip install --no-cache-dir --require-hashes --only-binary :all: -r requirements/runtime.txt
COPY . .
RUN /opt/musterbook/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data musterbook && install -d -o musterbook -m 700 /data
COPY --from=build /opt/musterbook /opt/musterbook
ENV PATH=/opt/musterbook/bin:$PATH MUSTERBOOK_HOME=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=15s --start-period=120s \
    CMD ["python", "-c", "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["musterbook", "serve", "--bind", "0.0.0.0"]
