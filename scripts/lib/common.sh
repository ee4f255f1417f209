# shellcheck shell=bash
# Shared by the scripts: where things are, and installing what is missing.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
llvm=${LLVM_VERSION:-22}
build=${BUILD_DIR:-$root/build}
export root llvm build

# Prints the address from which apt takes Debian 12.
debian_mirror() {
  local mirror
  # shellcheck disable=SC2016 # The field name is for apt.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | sed -n 1p)
  [[ $mirror ]] || { echo "$0: apt knows no Debian 12 mirror; run apt-get update" >&2; return 2; }
  echo "${mirror%/}"
}

# Installs those of the named Debian packages that are missing.
require_packages() {
  local package mirror missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  # Debian 12 has LLVM 22 among its security updates, which a minimal system does not follow.
  if grep -qx VERSION_CODENAME=bookworm /etc/os-release && ! apt-cache show "clang-$llvm" &>/dev/null; then
    mirror=$(debian_mirror)
    echo "Adding Debian's security updates to apt's sources:"
    echo "deb $mirror-security bookworm-security main" |
      "${as_root[@]}" tee /etc/apt/sources.list.d/bookworm-security.list
    "${as_root[@]}" apt-get update -qq
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs the packages listed in scripts/packages/NAME.txt, for each NAME.
require_package_lists() {
  local name packages
  for name; do
    mapfile -t packages < <(sed -e '/^#/d' -e '/^$/d' -e "s/@LLVM@/$llvm/" "$root/scripts/packages/$name.txt")
    require_packages "${packages[@]}"
  done
}
