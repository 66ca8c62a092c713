packages:
  - packages/*
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
  - unrs-resolver
