# The slim image has no compiler, so better-sqlite3 is its prebuilt binary or the build fails.
# One compiled against Node.js 24.19 to 24.21 could abort the bot at any garbage collection.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# The package's own `prepare` needs the sources, which would spoil this layer's cache.
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY commands commands
COPY drizzle drizzle
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts
# COPY keeps the checkout's modes and makes root the owner, and the bot is not root.
RUN chmod -R u=rwX,go=rX package.json dist drizzle src/messages && chmod 755 dist/src/cli/main.js

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATABASE_PATH=/data/nightjar.db
COPY --from=build /app/package.json /app/package.json
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/drizzle /app/drizzle
COPY --from=build /app/src/messages /app/src/messages
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/nightjar && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=3 CMD ["nightjar", "health"]
ENTRYPOINT ["nightjar"]
CMD ["start"]
