#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

int main(void)
{
    struct node *head = NULL;
    int value;
    while (scanf("%d", &value) == 1) {
        struct node *fresh = malloc(sizeof *fresh);
        fresh->value = value;
        fresh->next = head;
        head = fresh;
    }

    while (head != NULL) {
        struct node *rest = head->next;
        printf("%d\n", head->value);
        free(head);
        head = rest;
    }
    return 0;
}
