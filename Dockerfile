# compose.yaml runs this image with daily backups and a health check. Without Compose:
#
#   docker build -t qipan .
#   docker run -d --name qipan --restart unless-stopped --stop-timeout 30 --ulimit nofile=4096 \
#     --env-file .env -e QIPAN_BACKUPS=/data/backups -v qipan:/data qipan
#
# The image sets nothing itself, so without QIPAN_BACKUPS there are no daily backups. Keep that
# folder under /data: anything else is lost with the container. With fewer than 2,240 open files the
# bot answers fewer members at once.

# The release workflow replaces this stage with the archives' binaries, at the same paths.
FROM rust:1-bookworm AS build
ARG TARGETARCH
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out/$TARGETARCH

# Certificates, fonts and SQLite are inside the binary.
FROM debian:bookworm-slim
ARG TARGETARCH
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data qipan \
    && install --directory --owner qipan --group qipan --mode 700 /data
COPY LICENSE-APACHE LICENSE-MIT assets/fonts/OFL.txt /usr/local/share/doc/qipan/
COPY deploy/healthcheck /usr/local/bin/qipan-healthcheck
COPY --from=build /out/$TARGETARCH/bin/qipan /usr/local/bin/qipan
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["qipan"]
