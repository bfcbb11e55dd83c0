# From the repository's root: docker build -f server/deploy/Dockerfile -t orbyard-server .

FROM debian:12-slim AS build
COPY . /src
RUN /src/run package --server-only

FROM debian:12-slim
RUN --mount=from=build,source=/src/build/debian,target=/packages \
    apt-get update \
    && apt-get install -y --no-install-recommends /packages/orbyard-server_*.deb \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 7460 -g 7460 -m 0700 /var/lib/orbyard

USER 7460:7460
ENV XDG_DATA_HOME=/var/lib
WORKDIR /var/lib/orbyard
EXPOSE 7460/udp
ENTRYPOINT ["orbyard-server", "--config", "/etc/orbyard/server.ini"]
