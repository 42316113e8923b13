# With a Dask cluster for studies:
#   GRIDLAB_SCHEDULER=scheduler:8786 docker compose --profile cluster up --scale worker=4
x-image: &image
  build: .
  init: true
  volumes:
    - home:/home/gridlab # keeps saved worlds, runs and the compiled kernels

services:
  gridlab:
    <<: *image
    environment:
      - GRIDLAB_SCHEDULER
    networks: [default, cluster]
    ports:
      - "127.0.0.1:8000:8000"

  # Whoever reaches a scheduler can run any code on its workers, so it publishes no port.
  scheduler:
    <<: *image
    profiles: [cluster]
    command: dask scheduler --no-dashboard
    networks: [cluster]

  worker:
    <<: *image
    profiles: [cluster]
    command: dask worker scheduler:8786 --nworkers 2 --nthreads 1 --no-dashboard
    depends_on: [scheduler]
    networks: [cluster]

networks:
  cluster:
    internal: true

volumes:
  home:
