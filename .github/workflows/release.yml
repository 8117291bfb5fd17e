name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run build
      - name: Pack the library, the command and the site
        run: |
          mkdir release
          npm pack --pack-destination release
          (cd dist/site && zip -qr "../../release/mazelab-site-${GITHUB_REF_NAME#v}.zip" .)
      - name: Try the tarball, installed as a user would
        run: |
          npm install --global ./release/mazelab-*.tgz
          echo "S.E" | mazelab solve -
      - uses: actions/upload-artifact@v5
        with:
          name: release
          path: release

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" mazelab-* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
