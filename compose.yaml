# A club server. docs/hosting.md says what to put in .env, and how far this has been tested.
name: musterbook

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      db:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://musterbook@db/musterbook
      # Apart from the address, where some characters would have to be encoded.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      MUSTERBOOK_SECRET_KEY: ${MUSTERBOOK_SECRET_KEY:?set it to 50 or more random characters}
      MUSTERBOOK_URL: ${MUSTERBOOK_URL:-}
      MUSTERBOOK_PROXIES: ${MUSTERBOOK_PROXIES:-0}
      MUSTERBOOK_HOSTS: ${MUSTERBOOK_HOSTS:-}
      MUSTERBOOK_CORS_ORIGINS: ${MUSTERBOOK_CORS_ORIGINS:-}
      MUSTERBOOK_OPEN_SIGNUP: ${MUSTERBOOK_OPEN_SIGNUP:-0}
      MUSTERBOOK_ACCESS_LOG: ${MUSTERBOOK_ACCESS_LOG:-0}
    ports:
      # Only for the proxy on this machine: whoever reaches the port can claim any address.
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  db:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: musterbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck:
      # Over TCP, because the server that makes the database at the first start answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=musterbook]
      interval: 5s
      retries: 24
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
