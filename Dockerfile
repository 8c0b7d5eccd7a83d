FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/bin/crittercrawl.js /usr/local/bin/crittercrawl && install -d -o node -g node /game
ENV NODE_ENV=production
USER node
# The saves, and a .env or a data folder if you keep them there.
VOLUME /game
WORKDIR /game
ENTRYPOINT ["crittercrawl"]
CMD ["start"]
