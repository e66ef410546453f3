import type {Buffer} from 'node:buffer';

/** A list as it arrived, before any reading. */
export type Content = {readonly bytes: Buffer; readonly contentType?: string};
