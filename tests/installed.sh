#!/usr/bin/env bash
# installed.sh CMAKE BUILD: an installed copy that has been moved runs from any folder, through a
# link, and writes only to the user folder.
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/.." && pwd -P)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}
all_but_the_user_folder() {
    find "$scratch" -name user -prune -o -type d -print -o -printf '%p %C@\n' | sort
}

"$1" --install "$2" --strip --prefix "$scratch/first" >/dev/null
moved="$scratch/moved é"
mv "$scratch/first" "$moved"
mkdir "$scratch"/{elsewhere,home,tmp}
ln -s "$moved/bin/blobber" "$scratch/elsewhere/game"
cd "$scratch/elsewhere"
export HOME=$scratch/home TMPDIR=$scratch/tmp

! grep -qaF -e "$source_folder/src" -e "$2" game || fail "the program names where it was built"
[[ ! $(find "$moved" -type l) ]] || fail "the copy leans on files outside it"

before=$(all_but_the_user_folder)
printf '%s\n' new 'frames 2' 'save first' 'expect /level == undercroft' edit 'click Save' |
    ./game script - --user-dir "$scratch/user"
[[ -f $scratch/user/saves/first.json && -f $scratch/user/mods/my-adventure/mod.json ]] ||
    fail "the save and the mod are not in the user folder"
./game check
diff <(echo "$before") <(all_but_the_user_folder) || fail "it wrote outside the user folder"

# A fault in the game's own content is not saved, since the editors could not start again.
content=$moved/share/blobber/content
printf '%s\n' "edit \"$content\"" 'click Content' 'click New item' 'click Create' 'click Save' \
    'expect /editor/unsaved == false' 'click healing-potion' 'click Remove' 'click Save' \
    'click Close' 'expect /editor/unsaved == true' | ./game script -
echo "edit \"$content\"" | ./game script -

rm -r "$content"
! said=$(./game check 2>&1) || fail "it ran without its content"
[[ $said == *"cannot find its data"*"moved é/share/blobber"* ]] || fail "it said: $said"
