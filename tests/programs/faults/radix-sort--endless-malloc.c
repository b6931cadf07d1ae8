// expect: timeout|crash fault=loop
// The counter never moves, so nodes are allocated without end.
#include <stdio.h>
#include <stdlib.h>

typedef struct node { int value; struct node *next; } Node;

Node *push(Node *head, int value)
{
    Node *fresh = malloc(sizeof(Node));
    fresh->value = value;
    fresh->next = head;
    return fresh;
}

int main(void)
{
    int a[5];
    for (int i = 0; i < 5; i++)
        scanf("%d", a + i);
    for (int pass = 1; pass <= 2; pass++) {
        Node *bins[10] = {NULL};
        int n = 5;
        while (n > 0) { // <-
            int key = pass == 1 ? a[n - 1] % 10 : a[n - 1] / 10;
            bins[key] = push(bins[key], a[n - 1]);
        }
        for (int b = 0; b < 10; b++) {
            Node *p = bins[b];
            while (p != NULL) {
                Node *next = p->next;
                a[n++] = p->value;
                free(p);
                p = next;
            }
        }
        printf("After pass %d :\n%d %d %d %d %d\n", pass, a[0], a[1], a[2], a[3], a[4]);
    }
    return 0;
}
