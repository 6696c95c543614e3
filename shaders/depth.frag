// A shadow map holds only depth, so there is no colour to write.

void main() {}
