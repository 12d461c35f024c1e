# docker compose up -d                      the bot, on SQLite
# docker compose --profile postgres up -d   the bot and PostgreSQL; see docs/hosting.md for the two lines in .env
name: hangman-bot

services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      # The health check needs it, and a blank line in .env would turn it off.
      HEALTH_PORT: 8080
    volumes:
      - data:/data
    # For a folder of your own, write ./store:/data above, run `mkdir store`, and put `id -u` and `id -g` here.
    # user: 1000:1000
    # The bot stays under 400 MiB, and a scheduled backup is a second, small process.
    mem_limit: 480m
    pids_limit: 128
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    logging:
      driver: local
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hangman
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hangman]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
