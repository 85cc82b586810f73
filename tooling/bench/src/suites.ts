import type { Suite } from './frame/suite.ts';
import { embedding } from './suites/embedding.ts';
import { features } from './suites/features.ts';
import { http } from './suites/http.ts';
import { hybrid } from './suites/hybrid.ts';
import { keyword } from './suites/keyword.ts';
import { ranking } from './suites/ranking.ts';
import { startup } from './suites/startup.ts';
import { vectors } from './suites/vectors.ts';

export const SUITES: ReadonlyMap<string, Suite> = new Map(
  Object.entries({ ranking, keyword, vectors, hybrid, embedding, startup, http, features }),
);
