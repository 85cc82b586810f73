packages:
  - packages/*
  - apps/*
  - examples/*
  - tooling/*

catalog:
  "@types/node": ^26.6.13
  tsdown: ^0.23.13
  typescript: ^7.1.2
  vitest: ^5.1.2

# Chroma's client would bring a whole server for each platform.
overrides:
  "chromadb-js-bindings-*:optional": "-"

# The scripts install for themselves, and the release test runs pnpm in a copy that shares node_modules.
verifyDepsBeforeRun: false

# Nothing here needs its install script.
allowBuilds:
  pnpm: false
  protobufjs: false
  sharp: false

permissions:
  ai:
    skills: false
  tsdown:
    skills: false
