# shellcheck shell=bash
# shellcheck disable=SC2034 # The lists are for the scripts that read this file.
# The system packages of ./run and .ci/run, and installing them.

# Debian's and Ubuntu's names.
build_packages=(
    cmake gcc help2man libc6-dev ninja-build pkg-config
    libcjson-dev libcsv-dev libenet-dev libinih-dev libpng-dev libpopt-dev libsodium-dev
    libcurl4-openssl-dev libgnutls28-dev libmicrohttpd-dev libwslay-dev
    libexpat1-dev liblua5.4-dev libminiupnpc-dev libutf8proc-dev libzstd-dev zlib1g-dev
)
graphics_packages=(
    libepoxy-dev libfontconfig-dev libqrencode-dev libsdl2-dev libsdl2-ttf-dev libstb-dev
    fonts-dejavu-core fonts-play libegl-mesa0 libegl1 libgl1 libgl1-mesa-dri
)
web_packages=(debian-archive-keyring dpkg-dev emscripten esbuild fonts-play pngquant python3 xz-utils)
deb_packages=(dpkg-dev file)
test_packages=("${deb_packages[@]}" caddy iproute2 libcmocka-dev locales patch python3-numpy python3-pil python3-pytest)
# This miniupnpd package is the bare program, with no service. The tests run it in a namespace.
test_packages+=(miniupnpd-nftables nftables)
graphical_test_packages=(libsdl2-image-dev tiled xclip xdotool xvfb zbar-tools)
page_test_packages=(caddy chromium)
bench_packages=(libtcod-dev)

# A package also counts as installed when another provides it, as pkgconf does pkg-config.
missing_packages() {
    local installed package
    # shellcheck disable=SC2016 # The fields are dpkg's, not the shell's.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ' ,' '\n')
    for package in "$@"; do
        grep -qxF "$package" <<<"$installed" || echo "$package"
    done
}

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. If the build fails," \
            "install your system's equivalents of: $*" >&2
        return
    fi
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "error: there is no sudo; as root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}
