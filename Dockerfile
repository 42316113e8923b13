FROM python:3.15-slim-trixie AS build
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
ENV PIP_NO_CACHE_DIR=1 PIP_CONSTRAINT=/source/constraints.txt PATH=/opt/gridlab/bin:$PATH
WORKDIR /source

# PyPI's torch would bring gigabytes of CUDA. This layer outlives changes to the source.
COPY constraints.txt .
RUN python -m venv /opt/gridlab && pip install --no-deps --index-url "$TORCH_INDEX" torch

# Installing builds the page, with a Node that pip fetches for the build alone.
COPY . .
RUN pip install ".[cluster]"


FROM python:3.15-slim-trixie
# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 1000 --create-home gridlab && install -d -o gridlab -g gridlab -m 700 /data
COPY --from=build /opt/gridlab /opt/gridlab
# The container's own address would be of no use in the links that the server prints.
ENV PATH=/opt/gridlab/bin:$PATH GRIDLAB_DATA=/data GRIDLAB_PUBLIC_URL=http://localhost:8000
USER 1000:1000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/api/health')"]
CMD ["gridlab", "serve", "--host", "0.0.0.0", "--no-browser"]
