FROM python:3.15-slim-trixie AS build
WORKDIR /source
COPY . .
RUN pip wheel --no-deps --wheel-dir /wheels .

FROM python:3.15-slim-trixie
ARG PIP_EXTRA_INDEX_URL
COPY constraints.txt /wheels/
COPY --from=build /wheels /wheels
RUN pip install --no-cache-dir --constraint /wheels/constraints.txt "$(echo /wheels/*.whl)[cluster]" \
    && useradd --create-home gridlab
USER gridlab
EXPOSE 8000
# It listens on every address of the container; docker-compose.yml publishes it on loopback only.
CMD ["gridlab", "serve", "--host", "0.0.0.0", "--no-browser"]
