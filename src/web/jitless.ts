import { config } from 'zod';

// Zod probes for `eval` as shapes are defined, which the content security policy would report.
config({ jitless: true });
