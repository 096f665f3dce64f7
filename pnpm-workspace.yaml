packages:
  - packages/*
  - apps/*
  - fixtures

nodeVersion: 24.24.0

# scripts/setup.js installs what each command needs. pnpm would add all the rest, agents included.
verifyDepsBeforeRun: false

allowBuilds:
  "@anthropic-ai/claude-code": true
  "@swc/core": false
  esbuild: true
  node: true
  pnpm: true

catalog:
  "@agentclientprotocol/sdk": 2.12.1
  ajv: ^8.20.0
  execa: ^10.2.1
  obsidian: 1.14.4
  zod: ^4.6.7

# The ACP agent in tests runs the Claude Code that fixtures already has, not a second copy.
overrides:
  "@anthropic-ai/claude-agent-sdk-darwin-arm64": "-"
  "@anthropic-ai/claude-agent-sdk-darwin-x64": "-"
  "@anthropic-ai/claude-agent-sdk-linux-arm64": "-"
  "@anthropic-ai/claude-agent-sdk-linux-arm64-musl": "-"
  "@anthropic-ai/claude-agent-sdk-linux-x64": "-"
  "@anthropic-ai/claude-agent-sdk-linux-x64-musl": "-"
  "@anthropic-ai/claude-agent-sdk-win32-arm64": "-"
  "@anthropic-ai/claude-agent-sdk-win32-x64": "-"
