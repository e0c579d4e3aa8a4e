import { OTHERS, testPullRequests } from '../pull-requests.ts';

testPullRequests(OTHERS);
