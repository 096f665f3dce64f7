packages:
  - packages/*
  - apps/*
  - fixtures

nodeVersion: 24.24.0

allowBuilds:
  "@anthropic-ai/claude-code": true
  esbuild: true
  node: true
  pnpm: true

catalog:
  "@agentclientprotocol/sdk": 2.12.1
  ajv: ^8.20.0
  execa: ^10.2.1
  obsidian: 1.14.4
  zod: ^4.6.7
