packages:
  - packages/*
  - apps/*
  - examples/*
  - tooling/*

# The newest majors that run on Node 20.
catalog:
  "@types/node": ^20.19.43
  tsdown: ^0.21.10
  typescript: ^7.1.2
  vitest: ^4.1.12

# Declarations are written by oxc, so tsdown never calls the TypeScript that it asks for.
peerDependencyRules:
  allowedVersions:
    typescript: "7"

# Chroma's client would bring a whole server for each platform.
ignoredOptionalDependencies:
  - chromadb-js-bindings-*
