services:
  gridlab:
    build: .
    init: true
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - home:/home/gridlab # keeps saved worlds, runs and the compiled kernels

volumes:
  home:
