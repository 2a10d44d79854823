# A tag such as v1.2.3, which must match Cargo.toml, publishes a release with an archive for each
# processor and one image for both.
#
# To push that image too, set the repository variable IMAGE to HOST/OWNER/NAME. A registry other
# than GitHub's also needs the secrets REGISTRY_USER and REGISTRY_PASSWORD.
name: release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # A binary needs the glibc that it was built with, or a newer one.
    container: ubuntu:22.04
    timeout-minutes: 60
    steps:
      - name: Install the compilers
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
            build-essential ca-certificates curl git python3
          curl --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Compare the tag with the version
        run: |
          package=$(cargo pkgid)
          if [[ $GITHUB_REF_NAME != "v${package##*[#@]}" ]]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml has ${package##*[#@]}." >&2
            exit 1
          fi
      - name: Build the archive and play a game with it
        run: .ci/release dist
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      packages: write
    env:
      IMAGE: ${{ vars.IMAGE }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - name: Sign in to the registry
        if: env.IMAGE != ''
        env:
          REGISTRY_USER: ${{ secrets.REGISTRY_USER || github.actor }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        run: docker login --username "$REGISTRY_USER" --password-stdin "${IMAGE%%/*}" <<<"$REGISTRY_PASSWORD"
      - name: Build the image from the archives' binaries
        run: |
          version=${GITHUB_REF_NAME#v}
          for pair in amd64:x86_64 arm64:aarch64; do
            name=qipan-$version-${pair#*:}-linux
            tar --extract --file "dist/$name.tar.gz" --directory "$RUNNER_TEMP"
            install -D -t "$RUNNER_TEMP/build/out/${pair%:*}/bin" "$RUNNER_TEMP/$name/qipan"
          done
          build() {
            docker buildx build --build-context "build=$RUNNER_TEMP/build" "$@" .
          }
          for platform in linux/amd64 linux/arm64; do
            build --platform "$platform" --load --tag "trial:${platform#*/}"
            docker run --rm --platform "$platform" "trial:${platform#*/}" --version
          done
          file=qipan-$version-image.tar
          build --platform linux/amd64,linux/arm64 --tag "qipan:$version" --output "type=oci,dest=dist/$file"
          (cd dist && sha256sum "$file" >"$file.sha256")
          if [[ $IMAGE ]]; then
            build --platform linux/amd64,linux/arm64 --tag "$IMAGE:$version" --push
          fi
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md, in each archive, says what has changed." dist/*
