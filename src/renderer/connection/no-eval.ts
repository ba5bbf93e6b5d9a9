import { z } from 'zod';

// Before any schema is built: zod would otherwise probe for eval, which the page's policy forbids.
z.config({ jitless: true });
