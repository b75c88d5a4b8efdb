import { utils } from 'ecc28';
import { keygen, sign, verify } from 'ecc28/p256';
import p28224 from 'ecc28/p28224';
import job from './job.js';

console.log(job(p28224, { keygen, sign, verify }, utils));
