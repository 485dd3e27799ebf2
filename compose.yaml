services:
  nightjar:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # It overrides .env, so that the games always land on the volume.
      DATABASE_PATH: /data/nightjar.db
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
