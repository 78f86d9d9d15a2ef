FROM rust:1.95-bookworm AS build
WORKDIR /src

# The dependencies first, in a layer that a change to the source leaves alone.
COPY Cargo.toml Cargo.lock ./
COPY benches benches
RUN mkdir src \
    && touch src/lib.rs \
    && cargo build --release --locked --lib

COPY . .
RUN touch src/lib.rs \
    && cargo build --release --locked \
    && mkdir /data

# TLS roots, time zones, the font and SQLite are all in the binary.
FROM debian:bookworm-slim
COPY --from=build /src/target/release/pagoda /usr/local/bin/pagoda
COPY --from=build --chown=10001:10001 /data /data
USER 10001:10001
WORKDIR /data
ENV PAGODA_DATABASE=/data/pagoda.db
VOLUME /data
ENTRYPOINT ["pagoda"]
CMD ["run"]
