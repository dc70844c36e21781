#!/usr/bin/env bash
# Installs the package as users do, from a tarball and from a git URL, locally and globally, and builds with each.
# The git URL gives the last commit. This needs the npm registry, so it is not part of `npm test`.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cd "$temp_directory"

tarball="$temp_directory/$(npm pack --silent "$checkout")"
git init -q -b main package.git
git -C package.git fetch -q --update-shallow "$checkout" HEAD
git -C package.git reset -q --hard FETCH_HEAD

git init -q -b main project
create_commit() { git -C project -c user.name=Ada -c user.email=ada@example.org commit -q --allow-empty -m "$1"; }
create_commit 'feat(cart): add a cart (#1)'
git -C project tag v1.0.0
create_commit 'fix(cart)!: drop empty carts (#2)'
git -C project tag v2.0.0

check_install() { # NAME SPEC [--global]
  echo "Installing from the $1"
  mkdir "$temp_directory/$1" && cd "$temp_directory/$1"
  npm install --allow-git=all --silent --no-audit --no-fund --prefix "$PWD" ${3:+"$3"} "$2"
  local command="$PWD/node_modules/.bin/changelog-explorer" installed="$PWD/node_modules"
  if [ -n "${3:-}" ]; then command="$PWD/bin/changelog-explorer" installed="$PWD/lib"; fi
  touch started

  "$command" build --out sample 2>sample.log &
  "$command" build ../project --out site 2>site.log || { cat site.log; exit 1; }
  wait $! || { cat sample.log; exit 1; }

  grep -q 'Fixed cluster validation' sample/pr/39739/index.html
  grep -q 'Action required' site/release/v2.0.0/index.html
  diff <(cd sample/assets && ls) <(cd site/assets && ls)
  grep -q '\.with-aside' site/assets/site-*.css
  grep -q 'tabular-nums{' site/assets/site-*.css
  if grep -rlwE --include='*.html' 'Kubernetes|SIGs?' site; then echo "These pages mention Kubernetes."; exit 1; fi
  if find "$installed" -newer started | grep .; then echo "The build wrote these into its own package."; exit 1; fi
}

check_install tarball "$tarball"
check_install tarball-globally "$tarball" --global
check_install git-url "git+file://$temp_directory/package.git"
check_install git-url-globally "git+file://$temp_directory/package.git" --global

echo "Type-checking and running a script that imports the library"
cd "$temp_directory/tarball"
cat >script.mts <<'SCRIPT'
import { type Guide, buildGuide, ingest } from "changelog-explorer";
const guide: Guide = await buildGuide(await ingest({ sources: ["../project"] }), { to: "v2.0.0" });
// @ts-expect-error The declarations must not degrade to `any`.
guide.changes[0].titel;
console.log(guide.toMarkdown());
SCRIPT
"$checkout/node_modules/.bin/tsc" --noEmit --strict --module nodenext script.mts
node script.mts | grep -q '## Action required'
echo "All four installs build the sample and a repository."
