import {isIPv6} from 'node:net';
import type {NetworkInterfaceInfo} from 'node:os';

export type Interfaces = NodeJS.Dict<ReadonlyArray<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>>>;

const privateRange = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)/;

// Containers, virtual machines and VPNs, by the names that Linux, macOS and Windows give them.
const virtual = /^(?:docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|tailscale)|vpn|virtual|vmware|wireguard|zerotier|nordlynx/i;
const wireless = /^(?:wl|wi-?fi|en0$|ap\d|swlan|bridge100$)|wireless|\*/i;

/** The private addresses of this machine, the likeliest for phones to reach first. */
export function privateAddresses(interfaces: Interfaces): string[] {
	const rankOf = (name: string, address: string): number => (virtual.test(name) || address.startsWith('192.168.56.') ? 2 : Number(!wireless.test(name)));
	return Object.entries(interfaces)
		.flatMap(([name, entries = []]) => entries.filter(({family, internal, address}) => family === 'IPv4' && !internal && privateRange.test(address))
			.map(({address}) => ({address, rank: rankOf(name, address)})))
		.sort((a, b) => a.rank - b.rank)
		.map(({address}) => address);
}

export const originOf = (host: string, port: number): string => new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;
