# shellcheck shell=bash
# Fetches the sources of the page's libraries from Debian, signed, and apart from the system's own
# lists of packages.

web_sources=(
    {cjson,expat,libcsv,libpng1.6,libsdl2,libsodium,libstb,libzstd,lua5.4,utf8proc,zlib}/bookworm
    libinih/trixie
)

# Gives each that is missing a folder in $1.
fetch_web_sources() {
    local source missing=() apt=$1/apt
    for source in "${web_sources[@]}"; do
        [[ -d $1/${source%/*} ]] || missing+=("$source")
    done
    ((${#missing[@]} > 0)) || return 0

    rm -rf "$apt"
    mkdir -p "$apt"/{lists/partial,parts}
    printf "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n" \
        "${ORBYARD_DEBIAN_MIRROR:=http://deb.debian.org/debian}" bookworm \
        "$ORBYARD_DEBIAN_MIRROR" trixie >"$apt/sources.list"
    local get=(apt-get -q -o "Dir::Etc::sourcelist=$apt/sources.list" -o "Dir::Cache=$apt"
        -o "Dir::Etc::sourceparts=$apt/parts" -o "Dir::State::lists=$apt/lists"
        -o "APT::Sandbox::User=$(id -un)")
    "${get[@]}" update >&2
    (cd "$apt" && "${get[@]}" source --download-only "${missing[@]}" >&2)
    for source in "${missing[@]%/*}"; do
        dpkg-source -q --no-check --no-copy -x "$apt/$source"_*.dsc "$apt/$source" >&2
        mv "$apt/$source" "$1/"
    done
    rm -rf "$apt"
}
