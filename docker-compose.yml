# `docker compose up` prints the teacher's link and the invite. docs/hosting.md has the settings.
# With a Dask cluster for studies:
#   GRIDLAB_SCHEDULER=scheduler:8786 docker compose --profile cluster up --scale worker=4
x-image: &image
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-dask: &dask
  <<: *image
  profiles: [cluster]
  networks: [cluster]
  volumes:
    - kernels:/home/gridlab
  healthcheck:
    disable: true # the image's check asks the web server

services:
  gridlab:
    <<: *image
    restart: unless-stopped
    env_file:
      - path: .env # limits, such as GRIDLAB_CLASS_SIZE
        required: false
    environment:
      GRIDLAB_PUBLIC_URL: ${GRIDLAB_PUBLIC_URL:-http://localhost:${GRIDLAB_PORT:-8000}}
      GRIDLAB_SCHEDULER: ${GRIDLAB_SCHEDULER:-}
    networks: [default, cluster]
    ports:
      - "${GRIDLAB_BIND:-127.0.0.1}:${GRIDLAB_PORT:-8000}:8000"
    volumes:
      - data:/data
      - kernels:/home/gridlab

  # Whoever reaches a scheduler can run any code on its workers, so it publishes no port.
  scheduler:
    <<: *dask
    command: dask scheduler --no-dashboard

  worker:
    <<: *dask
    command: dask worker scheduler:8786 --nworkers 2 --nthreads 1 --no-dashboard
    depends_on: [scheduler]

networks:
  cluster:
    internal: true

volumes:
  data: # worlds, runs, studies and the class
  kernels: # compiled code, which is safe to delete
