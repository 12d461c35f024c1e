name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    # Naming it turns on pipefail.
    shell: bash

jobs:
  names:
    name: Check the tag
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      version: ${{ steps.names.outputs.version }}
      image: ${{ steps.names.outputs.image }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: names
        run: |
          version=$(jq --raw-output .version package.json)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
          if ! grep --quiet --fixed-strings --line-regexp "## $version" CHANGELOG.md; then
            echo "::error::CHANGELOG.md has no section for $version."
            exit 1
          fi
          # An image's name must be in lower case.
          printf '%s\n' "version=$version" "image=ghcr.io/${GITHUB_REPOSITORY,,}" >> "$GITHUB_OUTPUT"

  checks:
    needs: names
    uses: ./.github/workflows/checks.yml

  archive:
    name: Build the archive
    needs: names
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --no-audit --no-fund
      - run: npm run release
      - run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: |
            release/*.zip
            release/*.tgz
          if-no-files-found: error

  image:
    name: Build the image for ${{ matrix.arch }}
    needs: [names, checks, archive]
    # Each on its own kind of machine, so that nothing is emulated and the image can be tried.
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    permissions:
      contents: read
      packages: write
    env:
      IMAGE: ${{ needs.names.outputs.image }}:${{ needs.names.outputs.version }}-${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: docker build --tag "$IMAGE" --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: Play in it
        run: |
          printf '%s\n' /hangman '/arraymath in1.dat in2.dat' |
            docker run --rm --interactive --network none --read-only --tmpfs /tmp --cap-drop ALL "$IMAGE" play | tee played
          grep --quiet Strikes played
          grep --quiet 'Attached: .*\.png' played
      - name: Push it
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          docker login "${IMAGE%%/*}" --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker push "$IMAGE"

  publish:
    name: Publish
    needs: [names, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    # None of the project's code or packages runs in this job.
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      IMAGE: ${{ needs.names.outputs.image }}
      VERSION: ${{ needs.names.outputs.version }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Join the two images under one name
        run: |
          docker login "${IMAGE%%/*}" --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker buildx imagetools create --tag "$IMAGE:$VERSION" --tag "$IMAGE:${VERSION%%.*}" --tag "$IMAGE:latest" \
            "$IMAGE:$VERSION-amd64" "$IMAGE:$VERSION-arm64"
      - name: Create the release
        run: |
          changelog=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md
          gh release create "$GITHUB_REF_NAME" "hangman-bot-$VERSION.zip" "hangman-bot-$VERSION.tgz" \
            --repo "$GITHUB_REPOSITORY" --verify-tag --title "$VERSION" \
            --notes "Download \`hangman-bot-$VERSION.zip\`, or run the image \`$IMAGE:$VERSION\`. Before you upgrade, read [the changelog]($changelog)."
