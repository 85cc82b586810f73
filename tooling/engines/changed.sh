#!/usr/bin/env bash
# Succeeds if the adapters, their contracts or their tests have changed since the last change that was merged.
# When git cannot tell, it succeeds too.
cd "$(dirname "$0")/../.." || exit 0

paths=(packages/engines packages/core/src/contracts packages/search/src/remote packages/search/src/backend.ts
  tooling/engines tooling/testkit/suites/index examples/postgres ':(exclude)*.md')

base=$(git merge-base HEAD origin/main 2>/dev/null)
# On main itself nothing marks where a push began, so the twelve hours before its last commit count.
if [ -z "$base" ] || [ "$base" = "$(git rev-parse HEAD)" ]; then
  base=$(git rev-list -1 --first-parent --before=$(($(git log -1 --format=%ct) - 12 * 3600)) HEAD)
fi
[ -z "$base" ] || ! git diff --quiet "$base" -- "${paths[@]}"
