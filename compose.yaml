services:
  pagoda:
    build: .
    restart: unless-stopped
    # Moves in hand are given 25 seconds to finish.
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot token in DISCORD_TOKEN}
      PAGODA_HEALTH_PORT: "9187"
    volumes:
      - pagoda:/data
    # The port is on the container's own 127.0.0.1, so the check must run inside it.
    healthcheck:
      test: ["CMD", "pagoda", "health"]
      interval: 30s
      timeout: 10s
      start_period: 60s

volumes:
  pagoda:
    # The volume that a plain `docker run` of the image is told to use.
    name: pagoda
