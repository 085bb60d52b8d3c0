# A package in the testcase-ac layout. Of N numbers in a row, find the largest sum of one or more neighbours.
title: "Best run"
timeLimitMs: 1000
memoryLimitMb: 128
