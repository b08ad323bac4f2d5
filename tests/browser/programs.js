// Where the lab's binary and Chromium are.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CHROMIUM_FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', '--no-first-run'];

export const binary = (profile) => path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', profile, 'mlp-lab');

export function launchChromium() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium')).find(fs.existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args: CHROMIUM_FLAGS });
}
