import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import process from 'node:process';

// `npm install --global git+…` runs this with nothing installed, and passes its own settings down.
if (!existsSync('node_modules/esbuild')) {
	const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_config_(?:global|prefix|location)$/i.test(name)));
	execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', {env, stdio: 'inherit'});
}

await import('./build.js');
