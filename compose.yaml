# The site and its PostgreSQL. Settings go in a file named .env: see docs/hosting/server.md.
name: turfbook

services:
  site:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      TURFBOOK_URL: ${TURFBOOK_URL:-http://localhost:8000}
      DATABASE_URL: postgresql://turfbook@database:5432/turfbook
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put a long random POSTGRES_PASSWORD in .env}
    # Only this machine, and so only its proxy, can reach the site.
    ports:
      - 127.0.0.1:8000:8000
    # The secret key is made here at the first start, and outlives the container.
    volumes:
      - site:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15-bookworm
    command: ["postgres", "-c", "random_page_cost=1.1"]
    restart: unless-stopped
    environment:
      POSTGRES_USER: turfbook
      POSTGRES_DB: turfbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a long random POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    # Over TCP, because the image first runs a server for its own set-up on the socket alone.
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=turfbook"]
      interval: 2s
      retries: 30

volumes:
  site:
  database:
