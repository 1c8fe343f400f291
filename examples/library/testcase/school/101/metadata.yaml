title: "Meeting room"
externalLink: "https://school.example/problems/101"
timeLimitMs: 2000
memoryLimitMb: 256
