// Where the lab's binary and Chromium are.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CHROMIUM_FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', '--no-first-run'];

export const binary = (profile) => path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', profile, 'mlp-lab');

/** Returns the server's process and its address. */
export async function serve(program, ...flags) {
  const server = spawn(program, ['serve', '--port', '0', '--no-open', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
  return [server, String(await once(server.stdout, 'data')).trim()];
}

export function launchChromium() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium')).find(fs.existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args: CHROMIUM_FLAGS });
}
