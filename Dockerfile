# Nothing here names a processor, so the image builds on amd64 and on arm64.
# The full image has the compiler that the SQLite driver needs where no ready-made one fits.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# With --build-arg SQLITE=no the image is for PostgreSQL alone, and the driver is neither fetched nor compiled.
ARG SQLITE=yes
# The build tools go afterwards, with TypeScript and Prisma's CLI, which npm keeps as optional peers.
RUN npm ci --ignore-scripts --no-audit --no-fund \
  && npm run prepare \
  && if [ "$SQLITE" != no ]; then npm rebuild better-sqlite3 && node -e "require('better-sqlite3')(':memory:')"; fi \
  && npm pkg delete devDependencies scripts \
  && npm prune --omit=dev --omit=peer --ignore-scripts --no-audit --no-fund
# Copied files keep the checkout's modes, which may shut out every user but their owner.
RUN chmod -R a+rX package.json LICENSE data examples prisma

FROM node:24-bookworm-slim
ENV NODE_ENV=production \
  XDG_DATA_HOME=/data \
  HEALTH_PORT=8080
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/data data
COPY --from=build /app/examples examples
COPY --from=build /app/prisma prisma
RUN install -d -o node -g node /data
# The image's own "node" user, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/app/dist/src/main.js"]
