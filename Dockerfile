#   docker build -t qipan .
#   docker run -d --name qipan --restart on-failure:20 --env-file .env -v qipan:/data qipan
#
# Restarts are bounded because Discord resets a token that identifies 1000 times in a day.

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out

# Certificates, fonts and SQLite are inside the binary.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data qipan \
    && install --directory --owner qipan --group qipan --mode 700 /data
COPY --from=build /out/bin/qipan /usr/local/bin/qipan
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["qipan"]
