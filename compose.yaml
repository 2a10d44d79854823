# Copy .env.example to .env, and paste the token there. Then:
#
#   docker compose up -d --build             # starts or upgrades the bot
#   docker compose exec qipan qipan doctor   # prints the invite link

services:
  qipan:
    build: .
    restart: unless-stopped
    env_file: .env
    # These win over .env, whose folders and addresses may be the host's.
    environment:
      QIPAN_BACKUPS: /data/backups
      QIPAN_HTTP: 0.0.0.0:9100
    volumes:
      - data:/data
    # The bot takes up to 8 seconds to finish its work in flight.
    stop_grace_period: 30s
    # With fewer than 2,240 open files the bot answers fewer members at once.
    ulimits:
      nofile: 4096
    healthcheck:
      test: [CMD, qipan-healthcheck]
      interval: 30s
      timeout: 10s
      start_period: 1m

volumes:
  data:
    # The volume of the Dockerfile's instructions, so that a move to Compose keeps the games.
    name: qipan
