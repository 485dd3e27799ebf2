# The full image has the compiler that better-sqlite3 needs when it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
# The package's own `prepare` needs the sources, which would spoil this layer's cache.
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY commands commands
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts && chmod +x dist/src/cli/main.js

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATABASE_PATH=/data/nightjar.db
COPY --from=build /app/package.json /app/package.json
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY drizzle /app/drizzle
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/nightjar && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=3 CMD ["nightjar", "health"]
ENTRYPOINT ["nightjar"]
CMD ["start"]
